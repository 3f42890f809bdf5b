<dialogue sound="sounds/voice.sfx" prompt="true" speed="55" choiceDelay="0.45" choiceHeight="22" rich="true">
  <speaker id="tansy" name="Tansy" portrait="sprites/elder_portrait.png" color="#f57fb0"/>
</dialogue>
