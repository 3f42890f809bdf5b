<!--
  An effect is a sound, a shake of so many pixels, `burst`s of particles over the tanks and `mark`s on the ground under
  them. A particle's heading counts from that of whatever made it.
-->
<effects>
  <tracks>
    <mark sheet="sprites/track.png" life="200, 200" speed="0, 0" spread="0" aligned="yes" alpha="0.8, 0"/>
    <mark sheet="sprites/smoke.png" animation="dust" count="0.5" life="18, 28" heading="180" spread="90" radius="7" speed="0.1, 0.3" alpha="0.7, 0.2"/>
  </tracks>
  <smoke>
    <burst sheet="sprites/smoke.png" animation="smoke" count="0.14" life="28, 44" area="6, 6" speed="0, 0.15" gravity="0.003, -0.012" alpha="0.9, 0.3"/>
  </smoke>

  <shot sound="sounds/shot.sfx">
    <burst sheet="sprites/smoke.png" animation="smoke" count="2" life="14, 24" spread="70" radius="3" speed="0.3, 0.8" drag="0.08" alpha="0.6, 0.1"/>
    <burst sheet="sprites/muzzle.png" animation="flash" life="6, 6" spread="0" radius="6" speed="0, 0" aligned="yes"/>
  </shot>
  <bossShot sound="sounds/cannon.sfx" shake="2">
    <burst sheet="sprites/smoke.png" animation="smoke" count="4" life="20, 34" spread="110" radius="3" speed="0.3, 1.1" drag="0.08" alpha="0.7, 0.1"/>
    <burst sheet="sprites/muzzle.png" animation="flash" life="8, 8" spread="0" radius="6" speed="0, 0" aligned="yes"/>
  </bossShot>
  <spent>
    <mark sheet="sprites/smoke.png" animation="dust" count="3" life="16, 26" speed="0.1, 0.5"/>
  </spent>
  <ricochet sound="sounds/ricochet.sfx">
    <burst sheet="sprites/spark.png" animation="burst" life="12, 12" speed="0, 0"/>
    <burst count="6" life="8, 18" heading="180" spread="140" speed="0.6, 2" drag="0.08" colors="#fffdf4, #ffcf57, #f78d3f"/>
  </ricochet>
  <crumble sound="sounds/crumble.sfx" shake="1.5">
    <burst sheet="sprites/smoke.png" animation="dust" count="9" life="22, 42" area="12, 12" speed="0.1, 0.7" drag="0.04"/>
    <burst count="22" life="16, 36" area="12, 12" speed="0.4, 2.2" drag="0.09" size="3, 1" colors="#dbb072, #9c6642, #6b3e35"/>
  </crumble>
  <hit sound="sounds/hit.sfx" shake="1.5">
    <burst sheet="sprites/spark.png" animation="burst" life="12, 12" speed="0, 0"/>
    <burst count="12" life="10, 24" spread="120" speed="0.8, 2.8" drag="0.08" size="2, 1" colors="#fffdf4, #ffcf57, #e8503f"/>
  </hit>
  <deflect sound="sounds/deflect.sfx">
    <burst count="14" life="8, 20" radius="11" speed="0.2, 1" colors="#fffdf4, #b5f1f5, #68c9f0"/>
  </deflect>

  <wreck sound="sounds/wreck.sfx" shake="4">
    <mark sheet="sprites/scorch.png" life="1500, 1500" speed="0, 0" alpha="3, 0"/>
    <mark sheet="sprites/wreck.png" life="900, 900" speed="0, 0" spread="0" aligned="yes" alpha="6, 0"/>
    <burst sheet="sprites/smoke.png" animation="smoke" count="12" life="40, 90" area="12, 12" speed="0.1, 0.9" drag="0.04" gravity="0.002, -0.008"/>
    <burst count="40" life="20, 50" speed="0.6, 3.6" drag="0.06" size="2, 1" colors="#fff3a8, #f78d3f, #e8503f, #343457"/>
    <burst sheet="sprites/explosion.png" animation="burst" life="30, 30" speed="0, 0"/>
  </wreck>
  <bossWreck sound="sounds/boss_wreck.sfx" shake="9">
    <mark sheet="sprites/scorch.png" count="4" life="3000, 3000" area="24, 24" speed="0, 0" alpha="3, 0"/>
    <mark sheet="sprites/boss_wreck.png" life="3000, 3000" speed="0, 0" spread="0" aligned="yes" alpha="6, 0"/>
    <burst sheet="sprites/smoke.png" animation="smoke" count="30" life="60, 140" area="28, 28" speed="0.1, 1.4" drag="0.04" gravity="0.002, -0.008"/>
    <burst count="120" life="30, 80" speed="0.6, 5" drag="0.05" size="3, 1" colors="#fff3a8, #f78d3f, #e8503f, #343457"/>
    <burst sheet="sprites/explosion.png" animation="burst" count="6" life="28, 60" radius="12" speed="0.4, 1.2" drag="0.04"/>
    <burst sheet="sprites/explosion_big.png" animation="burst" life="48, 48" speed="0, 0"/>
  </bossWreck>

  <pickup sound="sounds/pickup.sfx">
    <burst count="20" life="14, 30" radius="6" speed="0.4, 1.4" drag="0.05" size="2, 1" colors="#fffdf4, #c4e66e, #7fbf52"/>
  </pickup>
  <arrival sound="sounds/arrival.sfx">
    <burst count="36" life="22, 22" radius="28" speed="-1.1, -0.9" size="1, 2" colors="#68c9f0, #b5f1f5, #fffdf4"/>
  </arrival>
  <alert sound="sounds/alert.sfx"/>
</effects>
