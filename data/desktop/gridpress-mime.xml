<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crossword">
    <comment>Across Lite crossword</comment>
    <glob pattern="*.puz"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz crossword</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="application/x-jpz">
    <comment>Crossword Compiler crossword</comment>
    <glob pattern="*.jpz"/>
  </mime-type>
  <mime-type type="application/x-xd">
    <comment>xd crossword</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xd"/>
  </mime-type>
  <mime-type type="application/x-crossfire-puzzle">
    <comment>CrossFire crossword</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.cfp"/>
  </mime-type>
  <mime-type type="application/x-exolve">
    <comment>Exolve crossword</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.exolve"/>
  </mime-type>
  <mime-type type="application/x-apz">
    <comment>Acrostic puzzle</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.apz"/>
  </mime-type>
  <mime-type type="application/x-rows-garden">
    <comment>Rows garden puzzle</comment>
    <!-- Rosegarden's scores end in .rg too, and keep that name where it is installed. -->
    <glob pattern="*.rg" weight="40"/>
    <glob pattern="*.rgz"/>
  </mime-type>
  <mime-type type="application/x-gridpress-worksheet">
    <comment>Gridpress worksheet</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.worksheet"/>
  </mime-type>
</mime-info>
