<!-- Speeds are pixels a tick, and times are ticks. `mourning` is the wait between the end of a trip and its verdict.
     A level takes `firstLevel` drops of sap, and each one after it `levelStep` more. -->
<stats cameraLag="0.88" mourning="100" firstLevel="6" levelStep="9" mostBugs="400">
  <!-- A mole starts with these traits, and cards, charms and upgrades add to them.
       `haste` is throws a second, `claws` is cells dug a second, and `sight` is in cells. -->
  <traits hearts="5" damage="2" pebbles="1" haste="4" speed="1.4" claws="2.4" sight="9" mercy="70"/>
  <mole radius="5" reach="26" magnet="44" recoil="5"/>
  <!-- `fan` is the angle between the pebbles of one throw. -->
  <pebble speed="4.6" life="44" fan="10" push="1.6"/>
  <bomb speed="5" fuse="55" radius="42" damage="20" push="9"/>
  <burr rope="30" damage="3" rest="8"/>
  <!-- The chances that a bug leaves amber or a berry, and that a crate holds an item. Loot rots after `life`. -->
  <loot amber="0.05" berry="0.006" item="0.2" life="1800"/>

  <!-- One that spits does so every `spitRest` ticks, `spits` at a time and all round. -->
  <bug id="grub" sheet="sprites/grub.png" radius="4" mass="1" speed="0.55" health="2" score="10" sap="1"/>
  <bug id="ant" sheet="sprites/ant.png" radius="4" mass="0.7" speed="1.05" health="3" score="20" sap="1"/>
  <bug id="beetle" sheet="sprites/beetle.png" radius="7" mass="6" speed="0.45" health="22" score="80" sap="3"/>
  <bug id="spitter" sheet="sprites/spitter.png" radius="5" mass="1" speed="0.4" health="6" score="50" sap="2" spits="1" spitRest="170"/>
  <bug id="queen" sheet="sprites/queen.png" radius="13" mass="80" speed="0.35" health="700" score="5000" sap="0" spits="12" spitRest="110"/>
  <spit speed="1.4" life="150"/>

  <!-- A swarm of one of the `bugs` comes every `rest` ticks, with a mass of about `swarm`, which doubles in a minute.
       The shaft opens at `quota` kills. A cave with no quota has the queen's lair. `hue` turns its colours. -->
  <cave name="The Roots" size="56, 44" hue="0" bugs="grub, grub, grub, ant" swarm="6" rest="230" quota="45"/>
  <cave name="The Moss" size="64, 48" hue="75" bugs="grub, grub, ant, ant, spitter" swarm="11" rest="220" quota="110"/>
  <cave name="The Drip" size="72, 52" hue="170" bugs="grub, grub, ant, beetle, spitter" swarm="20" rest="200" quota="220"/>
  <cave name="The Nursery" size="72, 56" hue="260" bugs="grub, grub, grub, ant, beetle" swarm="40" rest="180" quota="450"/>
  <cave name="The Lair" size="72, 56" hue="330" bugs="grub, grub, grub, ant, beetle, spitter" swarm="40" rest="200"/>

  <!-- Each `id` names a picture in sprites/icons.png, unless there is an `icon`. A mole can have `most` of one card. -->
  <card id="pebble" name="Heavy stones" about="Each pebble hits harder." most="6"><gives damage="1"/></card>
  <card id="volley" name="Pawful" about="Throw one more pebble." most="4"><gives pebbles="1"/></card>
  <card id="haste" name="Quick paws" about="Throw more often." most="5"><gives haste="1.2"/></card>
  <card id="flint" name="Flint" about="Pebbles go through one more bug." most="4"><gives pierce="1"/></card>
  <card id="boots" name="Boots" about="Run faster." most="3"><gives speed="0.18"/></card>
  <card id="heart" name="Big heart" about="One more heart." most="255"><gives hearts="1"/></card>
  <card id="claw" name="Long claws" about="Dig much faster." most="2"><gives claws="2.5"/></card>
  <card id="burr" name="Burr on a string" about="It swings after you, and hurts bugs." most="1"><gives burrs="1"/></card>

  <!-- What an item gives counts only while it is worn. -->
  <item id="bomb" name="Bomb" about="Blasts bugs and rock." price="4"/>
  <item id="tonic" name="Tonic" about="Heals 3 hearts. Choose it twice to drink." price="7" heals="3"/>
  <item id="fang" name="Fang" about="Wear it, and pebbles hit harder." price="16"><gives damage="2"/></item>
  <item id="feather" name="Feather" about="Wear it to run and throw faster." price="14"><gives speed="0.2" haste="1"/></item>
  <item id="shell" name="Shell" about="Wear it to be safe for longer after a bite." price="12"><gives mercy="50"/></item>
  <item id="glowworm" name="Glow-worm" about="Wear it to see further." price="8"><gives sight="3"/></item>

  <!-- The second of one upgrade costs twice its price, and so on. -->
  <upgrade id="fur" icon="heart" name="Thick fur" about="One more heart." price="15" most="3"><gives hearts="1"/></upgrade>
  <upgrade id="sling" icon="pebble" name="Sling" about="Each pebble hits harder." price="30" most="3"><gives damage="1"/></upgrade>
  <upgrade id="file" icon="claw" name="Claw file" about="Dig faster." price="10" most="3"><gives claws="0.8"/></upgrade>
  <upgrade id="wick" icon="glowworm" name="Long wick" about="See further." price="10" most="2"><gives sight="1"/></upgrade>

  <rubble count="14" life="12, 28" area="12, 12" speed="0.3, 1.5" drag="0.08" size="3, 1" colors="#c4915a, #9c6642, #6b3e35"/>
  <goo count="7" life="10, 22" speed="0.4, 1.8" drag="0.1" size="2, 1" colors="#fff3a8, #c4e66e, #3b8449"/>
  <embers count="0.05" life="25, 50" heading="0" spread="50" speed="0.15, 0.4" colors="#fff3a8, #f78d3f, #a82b3c" alpha="1, 0.2"/>
</stats>
