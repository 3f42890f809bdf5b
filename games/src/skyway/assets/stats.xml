<!-- Speeds are pixels a tick, times are ticks, and a metre is 16 pixels. A metre flown scores 1. -->
<stats pause="90" coin="10" spare="100" cannonballSpeed="2.2">
  <!-- The flight quickens by a `step` every so many metres. In sixteenths of a pixel, its positions are exact. -->
  <pace start="1.5" step="0.125" every="150" top="2.75"/>
  <!-- It starts among the `first` so many templates of the file, and each quickening opens so many `more`. -->
  <templates first="5" more="4"/>
  <!-- Every `step` coins and kills without a hurt add one to the multiplier. -->
  <streak step="10" most="5"/>

  <!-- After a hurt it passes through everything for its `grace`. -->
  <plane hearts="3" mostHearts="5" speed="2.4" agility="0.6" reload="10" shotSpeed="6" shotLife="34" grace="110"/>
  <!-- The degrees at which each fires its shots. A power-up gives the next gun, and a hurt the one before. -->
  <guns>
    <gun angles="0"/>
    <gun angles="-2, 2"/>
    <gun angles="-9, 0, 9"/>
  </guns>
  <magnet reach="36" pull="4"/>

  <!-- Each quickening brings them so much `sooner`, and adds the next of the kinds. Gulls come in a `flock`. -->
  <strays every="150" sooner="10" soonest="24" flock="3" kinds="gull, jelly, wasp, gull, ray, mine, wasp, gull, blimp"/>

  <!-- Each rises and falls at up to `sway`, once in its `period`. A wasp darts after its period, and a blimp fires. -->
  <gull sheet="sprites/gull.png" size="18, 10" health="1" score="20" speed="0.8" sway="1.1" period="110" color="#d9e5ec"/>
  <wasp sheet="sprites/wasp.png" size="16, 12" health="2" score="40" speed="4" sway="1" period="100" color="#ffcf57"/>
  <jelly sheet="sprites/jelly.png" size="16, 20" health="3" score="30" speed="0.15" sway="3.6" period="96" color="#f57fb0"/>
  <mine sheet="sprites/mine.png" size="14, 26" health="5" score="50" speed="0" sway="0.25" period="150" color="#e8503f" isBig="yes"/>
  <ray sheet="sprites/ray.png" size="30, 12" health="3" score="60" speed="1.6" sway="1.7" period="170" color="#3cc9a7"/>
  <blimp sheet="sprites/blimp.png" size="48, 32" health="14" score="200" speed="0.7" sway="0.2" period="85" color="#b447a8" isBig="yes" drops="power"/>

  <trail sheet="sprites/puff.png" animation="trail" count="0.35" life="18, 26" speed="0, 0.15" alpha="0.9, 0.5"/>
  <smoke sheet="sprites/puff.png" animation="smoke" count="0.6" life="26, 40" speed="0, 0.3" gravity="0, -0.01"/>
  <dust count="1.5" life="12, 24" speed="0.3, 1.4" size="2, 1" colors="#efcf96, #9c6642"/>
  <spark sheet="sprites/spark.png" animation="burst" life="10, 10" speed="0, 0"/>
  <glitter count="10" life="12, 26" speed="0.6, 2" drag="0.08" size="2, 1" colors="#fffdf4, #ffcf57, #f78d3f"/>
  <pop sheet="sprites/explosion.png" animation="burst" life="28, 28" speed="0, 0"/>
  <blast sheet="sprites/explosion_big.png" animation="burst" life="44, 44" speed="0, 0"/>
  <wreckage count="22" life="24, 56" speed="0.6, 3" drag="0.04" gravity="0, 0.06" size="3, 1" colors="#fffdf4, #e8503f, #5e1732"/>
</stats>
