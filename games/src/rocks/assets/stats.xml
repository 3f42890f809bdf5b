<!-- Speeds are pixels a tick, and times are ticks. -->
<stats lives="3" extraLifeEvery="10000" pause="100">
  <!-- It turns one step of ten degrees in every `turnTime`. -->
  <ship turnTime="2" thrust="0.085" friction="0.012" topSpeed="4.5" reload="11" shieldTime="180" nose="9"/>
  <missile speed="5.5" life="42"/>

  <!-- Level n starts with n + `extra` rocks, up to `most`, each at 1 to n + 1 times the `pace`. -->
  <wave extra="2" most="11" pace="0.22" clearance="90"/>
  <!-- From large to small. Each breaks into two of the next, which fly `speedUp` times as fast. -->
  <sizes>
    <size sheet="sprites/rock_large.png" score="20" speedUp="1" burst="sprites/explosion.png" shake="3" pitch="0.7"/>
    <size sheet="sprites/rock_medium.png" score="50" speedUp="1.5" burst="sprites/explosion_small.png" shake="2" pitch="1"/>
    <size sheet="sprites/rock_small.png" score="100" speedUp="1.4" burst="sprites/explosion_small.png" shake="1" pitch="1.5"/>
  </sizes>

  <!-- Its aim is off by up to `error` degrees on level 1, and by half that on level 2, and so on. -->
  <saucer every="1200" speed="0.9" swerveTime="70" reload="85" error="50" score="500"/>
  <plasma speed="2.2" life="110"/>

  <exhaust count="1.2" life="10, 22" speed="1, 2" spread="26" colors="#fff3a8, #ffcf57, #e8503f, #6b2f8f" alpha="1, 0.2"/>
  <rubble count="22" life="18, 50" speed="0.3, 2.4" drag="0.03" size="2, 1" colors="#fffdf4, #d9a066, #4f5878" alpha="1, 0.3"/>
  <wreckage count="70" life="30, 90" speed="0.3, 3.5" drag="0.025" size="2, 1" colors="#fffdf4, #68c9f0, #3b8fdb" alpha="1, 0" blend="add"/>
</stats>
