<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridpress.Gridpress</id>
  <name>Gridpress</name>
  <summary>Print, make and solve crosswords</summary>
  <metadata_license>MIT</metadata_license>
  <!-- As in Cargo.toml, but AppStream 0.16 is older than two of the SPDX names. -->
  <project_license>(MIT OR Apache-2.0) AND CC-BY-SA-4.0 AND HPND-sell-variant AND LicenseRef-BSD-Mark-Modifications AND LicenseRef-WordNet AND ISC</project_license>
  <developer_name>The Gridpress authors</developer_name>
  <description>
    <p>Gridpress lays crosswords out for paper, and shows each page just as it will print.</p>
    <ul>
      <li>Print a week of puzzles as one job, with the solutions at the end</li>
      <li>Choose the paper, the layout, the fonts and the size of the type</li>
      <li>Turn a list of words into a worksheet and its key</li>
      <li>Make new puzzles, with theme words of your own</li>
      <li>Solve on screen, and come back to a puzzle later</li>
      <li>Export PDF, pictures, web pages and files for other crossword programs</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridpress.desktop</launchable>
  <provides>
    <binary>gridpress</binary>
    <binary>gridpress-app</binary>
    <mediatype>application/x-crossword</mediatype>
    <mediatype>application/x-ipuz</mediatype>
    <mediatype>application/x-jpz</mediatype>
    <mediatype>application/x-xd</mediatype>
    <mediatype>application/x-crossfire-puzzle</mediatype>
    <mediatype>application/x-exolve</mediatype>
    <mediatype>application/x-apz</mediatype>
    <mediatype>application/x-rows-garden</mediatype>
    <mediatype>application/x-gridpress-worksheet</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <requires>
    <display_length compare="ge">400</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
