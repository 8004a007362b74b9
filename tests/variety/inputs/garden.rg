title: Window Box
author: Gridpress
notes: Each bloom's answer starts in any of its triangles, and runs either way round.
rows:
- - clue: Gambol
    answer: FROLIC
- - clue: Purple shrubs of Provence
    answer: LAVENDERS
- - clue: "Hot and bothered"
    answer: FLUSTERED
- - clue: Fine point
    answer: DETAIL
light:
- clue: Saints' bones, say
  answer: RELICS
- clue: Vanilla or mint
  answer: FLAVOR
medium:
- clue: Send off the tracks
  answer: DERAIL
- clue: Grooved, like a column of the *Parthenon*
  answer: FLUTED
dark:
- clue: Like Russian dolls
  answer: NESTED
