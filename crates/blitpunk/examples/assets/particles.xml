<effects>
  <firework count="260" life="45, 80" speed="0.4, 2.6" drag="0.04" gravity="0, 0.012" size="2, 1" blend="add"
            colors="#fffdf4, #ffcf57, #e8503f, #6b2f8f"/>
  <fountain count="5" life="55, 70" speed="2, 2.8" spread="26" gravity="0, 0.075" size="1, 2"
            colors="#fffdf4, #68c9f0, #2556a8"/>
  <fire count="4" life="16, 36" area="18, 2" speed="0.2, 0.7" spread="50" gravity="0, -0.025" size="4, 1"
        colors="#fff3a8, #f78d3f, #a82b3c, #5e173200"/>
  <smoke sheet="smoke.png" animation="smoke" count="0.3" life="60, 90" speed="0.3, 0.6" spread="40" gravity="0.004, 0"
         size="1, 2" spin="-2, 2" alpha="0.9, 0.3"/>
</effects>
