<effects>
  <dust sheet="sprites/dust.png" life="18, 22" speed="0.1, 0.2" spread="120" alpha="0.8, 0.5"/>
  <hit sheet="sprites/spark.png" animation="hit" life="12, 12" speed="0, 0"/>
  <sparks count="12" life="12, 26" speed="0.6, 2.2" gravity="0, 0.09" size="2, 1" colors="#fffdf4, #ffcf57, #e8503f"/>
  <heal count="5" sheet="sprites/spark.png" animation="heal" life="20, 34" area="14, 14" speed="0.2, 0.5" spread="20"/>
  <bolt sheet="sprites/blast.png" animation="bolt" life="28, 28" speed="0, 0"/>
  <curse sheet="sprites/blast.png" animation="curse" life="28, 28" speed="0, 0"/>
  <fire count="4" life="18, 44" area="12, 4" speed="0.3, 0.9" spread="36" gravity="0, -0.012" size="5, 1"
        colors="#fffdf4, #ffcf57, #f78d3f, #e8503f, #5e1732"/>
</effects>
