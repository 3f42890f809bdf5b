<!-- Lengths are pixels, speeds are pixels a tick, turns are degrees a tick, and times are ticks. -->
<stats>
  <!-- `aftermath` is how long a battle goes on once it is decided. -->
  <times respawn="150" spawnShield="120" aftermath="150"/>
  <!-- `healthLeft` is for each heart at the end of a level. -->
  <scores wall="5" hit="10" pickup="25" healthLeft="50"/>
  <!-- In a contest, a pickup that is taken comes back after `restock`. -->
  <pickups repair="5" rapidTime="600" rapidReload="10" shieldTime="480" restock="900"/>
  <!-- A level with no enemies gets up to so many `bots`, within `range` of the start and `spacing` apart at least. -->
  <muster bots="5" range="520" spacing="48"/>

  <!--
    A tank   is a box of `size`, worth `score`. It leaves a repair kit with the chance `drops`. With neither up nor down
             held, a player's slows by `friction`.
    Its gun  fires from `muzzle` ahead of its centre. With `twin` it has two barrels, so far either side. On a `mount`
             it turns by itself.
    Its mind sees as far as `sight`, closes to `distance`, and holds its fire for `reaction` and until its aim is within
             `tolerance`. With a `lead` of 0 it aims at its target, and with 1 at where that will be. After hunting for
             `stand` it drives aside for `flank`. A player's mind is the autopilot's.
  -->
  <player size="12" health="10" score="200" friction="0.05">
    <hull maxSpeed="1.5" minSpeed="-1" acceleration="0.1" turnRate="2"/>
    <gun reload="24" muzzle="11" shell="player" speed="4.5" range="190"/>
    <mind sight="190" distance="165" reaction="0" tolerance="4" lead="0.8" stand="0" flank="0"/>
  </player>
  <rival size="12" health="4" score="100" drops="0.3">
    <hull maxSpeed="1.3" minSpeed="-1" acceleration="0.1" turnRate="2"/>
    <gun reload="45" muzzle="11" shell="enemy" speed="3.6" range="190"/>
    <mind sight="140" distance="60" reaction="20" tolerance="6" lead="0.6" stand="130" flank="70"/>
  </rival>
  <bot sheet="sprites/bot.png" size="12" health="2" score="100" drops="0.35">
    <hull maxSpeed="1" minSpeed="-0.8" acceleration="0.1" turnRate="2"/>
    <gun reload="80" muzzle="11" shell="enemy" speed="2.8" range="190"/>
    <mind sight="130" distance="60" reaction="30" tolerance="8" lead="0.2" stand="150" flank="80"/>
  </bot>
  <turret sheet="sprites/turret_base.png" size="16" health="4" score="150" drops="0.35">
    <hull maxSpeed="0" acceleration="0" turnRate="0"/>
    <gun reload="95" muzzle="14" shell="enemy" speed="3" range="190">
      <mount sheet="sprites/turret_gun.png" turnRate="1.4"/>
    </gun>
    <mind sight="125" distance="0" reaction="35" tolerance="4" lead="0.7" stand="0" flank="0"/>
  </turret>
  <boss sheet="sprites/boss.png" size="28" health="16" score="1000" drops="1">
    <hull maxSpeed="0.5" minSpeed="-0.5" acceleration="0.04" turnRate="1.3"/>
    <gun reload="115" muzzle="23" shell="boss" speed="2.4" range="200" twin="2.5">
      <mount sheet="sprites/boss_gun.png" turnRate="1.2"/>
    </gun>
    <mind sight="135" distance="70" reaction="40" tolerance="6" lead="0.3" stand="360" flank="120"/>
  </boss>
</stats>
