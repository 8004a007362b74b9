//! How each kind of variety puzzle is solved, for a file that doesn't say.

use super::{Phrases, Variety};

/// Each language's code, then its words for an acrostic, an arrowword, a codeword, a rows garden and a spiral.
const LANGUAGES: &[(&str, [&str; 5])] = &[
    (
        "en",
        [
            "Write each answer on its numbered dashes, and copy each letter to the square with the same number. The grid then spells a quotation.",
            "Each clue stands in a block. Its answer starts where the arrow points, and runs the way that the arrow shows.",
            "Each number stands for one letter, the same throughout the grid. Start from the letters that are given, and work out the rest.",
            "Each row holds its answers in order, from left to right. A bloom is six letters around a hexagon of its shade: find where each lies, where it starts and which way it runs.",
            "Write one letter in each square. The inward answers run from square 1 to the centre, and the outward answers run back through the same letters.",
        ],
    ),
    (
        "de",
        [
            "Tragen Sie jede Antwort auf den nummerierten Strichen ein und übertragen Sie die Buchstaben in die Felder mit derselben Zahl. So ergibt sich ein Zitat.",
            "Jede Frage steht in einem Feld. Die Antwort beginnt an der Pfeilspitze und läuft in Pfeilrichtung.",
            "Gleiche Zahlen stehen für gleiche Buchstaben. Beginnen Sie mit den vorgegebenen Buchstaben.",
            "Jede Zeile enthält ihre Antworten von links nach rechts. Eine Blüte sind sechs Buchstaben um ein Sechseck ihrer Farbe: Lage, Anfang und Richtung sind zu finden.",
            "In jedes Feld gehört ein Buchstabe. Die einen Antworten laufen von Feld 1 zur Mitte, die anderen durch dieselben Buchstaben zurück.",
        ],
    ),
    (
        "es",
        [
            "Escriba cada respuesta sobre sus guiones numerados y copie cada letra en la casilla del mismo número. La cuadrícula formará una cita.",
            "Cada definición está en una casilla. La respuesta empieza donde señala la flecha y sigue su dirección.",
            "Cada número representa siempre la misma letra. Empiece por las letras dadas y deduzca las demás.",
            "Cada fila contiene sus respuestas de izquierda a derecha. Una flor son seis letras en un hexágono de su tono: averigüe dónde va, dónde empieza y en qué sentido gira.",
            "Escriba una letra en cada casilla. Unas respuestas van de la casilla 1 al centro, y las otras vuelven por las mismas letras.",
        ],
    ),
    (
        "fr",
        [
            "Écrivez chaque réponse sur ses tirets numérotés, puis reportez chaque lettre dans la case de même numéro. La grille donne alors une citation.",
            "Chaque définition est dans une case. La réponse commence à la pointe de la flèche et suit sa direction.",
            "Chaque nombre représente toujours la même lettre. Partez des lettres données pour trouver les autres.",
            "Chaque ligne contient ses réponses de gauche à droite. Une fleur compte six lettres dans un hexagone de sa teinte : trouvez sa place, son début et son sens.",
            "Écrivez une lettre par case. Une série de réponses va de la case 1 vers le centre, et l’autre revient par les mêmes lettres.",
        ],
    ),
    (
        "it",
        [
            "Scrivete ogni risposta sui trattini numerati e riportate ogni lettera nella casella con lo stesso numero. Nello schema si leggerà una citazione.",
            "Ogni definizione è in una casella. La risposta inizia dove punta la freccia e ne segue la direzione.",
            "A numero uguale corrisponde lettera uguale. Partite dalle lettere date per trovare le altre.",
            "Ogni riga contiene le sue risposte da sinistra a destra. Un fiore è di sei lettere in un esagono della sua tinta: trovate posizione, inizio e verso.",
            "Scrivete una lettera per casella. Una serie di risposte va dalla casella 1 al centro, l’altra torna indietro sulle stesse lettere.",
        ],
    ),
    (
        "nl",
        [
            "Schrijf elk antwoord op de genummerde streepjes en neem elke letter over in het vakje met hetzelfde nummer. Zo ontstaat een citaat.",
            "Elke omschrijving staat in een vakje. Het antwoord begint bij de pijl en volgt de richting daarvan.",
            "Gelijke cijfers staan voor gelijke letters. Begin met de gegeven letters en zoek de rest.",
            "Elke rij bevat de antwoorden van links naar rechts. Een bloem is zes letters in een zeshoek van die tint: zoek de plaats, het begin en de richting.",
            "Schrijf één letter per vakje. De ene reeks antwoorden loopt van vakje 1 naar het midden, de andere loopt door dezelfde letters terug.",
        ],
    ),
    (
        "pt",
        [
            "Escreva cada resposta nos traços numerados e copie cada letra para a casa com o mesmo número. O diagrama formará uma citação.",
            "Cada pista está numa casa. A resposta começa onde a seta aponta e segue a sua direção.",
            "Números iguais representam letras iguais. Comece pelas letras dadas e descubra as restantes.",
            "Cada linha contém as suas respostas da esquerda para a direita. Uma flor são seis letras num hexágono do seu tom: descubra o lugar, o início e o sentido.",
            "Escreva uma letra em cada casa. Umas respostas vão da casa 1 ao centro, e as outras voltam pelas mesmas letras.",
        ],
    ),
];

impl Variety {
    /// Its place among the instructions.
    pub fn number(&self) -> usize {
        match self {
            Self::Acrostic(_) => 0,
            Self::Arrowword => 1,
            Self::Codeword(_) => 2,
            Self::RowsGarden(_) => 3,
            Self::Spiral(_) => 4,
        }
    }

    /// `None` if there are no words for it in that language.
    pub fn instructions(&self, language: Option<&str>) -> Option<&'static str> {
        let code = Phrases::language_of(language.unwrap_or("en"));
        Some(LANGUAGES.iter().find(|(known, _)| *known == code)?.1[self.number()])
    }
}
