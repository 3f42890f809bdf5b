<dialogue panel="sprites/panel.png" top="true" margin="4" padding="7" speed="55" sound="sounds/voice.sfx" prompt="true" choiceDelay="0.45" choiceHeight="20">
  <speech color="#fffdf4" shadow="#0f0b1e"/>
  <title color="#ffcf57" shadow="#0f0b1e"/>
  <speaker id="pip" name="Pip" color="#f78d3f" pitch="1.5"/>
  <speaker id="moll" name="Old Moll" portrait="sprites/keeper_portrait.png" color="#efcf96" pitch="0.7"/>
</dialogue>
