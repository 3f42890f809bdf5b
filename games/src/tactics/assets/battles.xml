<!--
  Who stands where on each map of maps.xml, and at what level. `par` is the turn before which a win scores extra, and
  `light` is laid over the ground. A foe holds still until turn `wakes`, unless it is hurt or can strike. When a `leader`
  falls, so does all of its side. `if` and `unless` name flags of the story.
  On a map that has no battle of its own, the two sides of `skirmish` meet.
-->
<battles skirmish="pass">
  <battle id="ford" title="The Ford" goal="Drive off the toll-keepers." par="6" light="#f78d3f14">
    <props kind="tree" cells="0 0, 5 0, 1 1, 12 1, 18 5, 0 7, 19 7, 4 9, 16 9"/>
    <props kind="pine" cells="2 0, 15 0, 17 0, 19 1, 18 9"/>
    <props kind="tent" cells="3 2, 1 3, 1 5"/>
    <props kind="rock" cells="7 1, 11 6, 6 9"/>
    <props kind="banner" cells="12 2,"/>
    <hero unit="aldo" at="6, 4" level="1"/>
    <hero unit="wren" at="5, 3" level="1"/>
    <hero unit="sefa" at="4, 5" level="1"/>
    <foe unit="snig" at="12, 4" level="1"/>
    <foe unit="goblin" at="14, 5" level="1"/>
    <foe unit="goblin" at="13, 8" level="1"/>
    <foe unit="skeleton" at="16, 2" level="1" wakes="2"/>
  </battle>

  <battle id="pass" title="Hollow Pass" goal="Break through the ambush." par="8" light="#6b2f8f38">
    <props kind="pine" cells="0 0, 3 0, 6 0, 9 0, 12 0, 17 0, 19 1, 18 6, 16 8, 19 8, 8 9"/>
    <props kind="tree" cells="0 9, 3 9, 12 9"/>
    <props kind="rock" cells="8 2, 9 5, 15 1, 15 6"/>
    <props kind="banner" cells="18 2, 17 5"/>
    <hero unit="aldo" at="5, 4" level="2" if="mercy"/>
    <hero unit="aldo" at="5, 4" level="3" unless="mercy"/>
    <hero unit="wren" at="3, 3" level="2" if="mercy"/>
    <hero unit="wren" at="3, 3" level="3" unless="mercy"/>
    <hero unit="sefa" at="4, 5" level="2" if="mercy"/>
    <hero unit="sefa" at="4, 5" level="3" unless="mercy"/>
    <hero unit="snig" at="5, 3" level="1" if="mercy"/>
    <hero unit="osk" at="3, 4" level="1"/>
    <foe unit="goblin" at="11, 3" level="2"/>
    <foe unit="goblin" at="11, 8" level="2"/>
    <foe unit="ogre" at="13, 4" level="1"/>
    <foe unit="skeleton" at="13, 2" level="2" wakes="3"/>
    <foe unit="skeleton" at="13, 6" level="2" wakes="3"/>
    <foe unit="goblin" at="17, 4" level="2" wakes="3"/>
  </battle>

  <battle id="tor" title="The Dark Beacon" goal="Bring Morwen to a stop." par="9" light="#1b2c6b70">
    <props kind="pine" cells="6 0, 9 0, 4 1, 2 7, 5 8, 11 9, 13 9"/>
    <props kind="rock" cells="17 4, 8 3, 8 6, 13 0, 15 8"/>
    <props kind="banner" cells="13 2, 13 7, 17 2, 17 6"/>
    <hero unit="aldo" at="4, 4" level="3" if="mercy"/>
    <hero unit="aldo" at="4, 4" level="4" unless="mercy"/>
    <hero unit="wren" at="3, 3" level="3" if="mercy"/>
    <hero unit="wren" at="3, 3" level="4" unless="mercy"/>
    <hero unit="sefa" at="3, 5" level="3" if="mercy"/>
    <hero unit="sefa" at="3, 5" level="4" unless="mercy"/>
    <hero unit="snig" at="4, 6" level="2" if="mercy"/>
    <hero unit="osk" at="2, 4" level="2"/>
    <foe unit="goblin" at="9, 1" level="3"/>
    <foe unit="goblin" at="9, 8" level="3"/>
    <foe unit="ogre" at="11, 4" level="2" wakes="2"/>
    <foe unit="skeleton" at="12, 2" level="2" wakes="4"/>
    <foe unit="skeleton" at="12, 6" level="2" wakes="4"/>
    <foe unit="morwen" at="16, 4" level="3" wakes="4" leader="true"/>
  </battle>
</battles>
