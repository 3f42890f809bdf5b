<dialogue panel="sprites/panel.png" width="420" margin="4" padding="8" speed="50" sound="sounds/voice.sfx" prompt="true" choiceDelay="0.45" choiceHeight="30">
  <speech color="#fffdf4" shadow="#0f0b1e" lineGap="2"/>
  <title color="#ffcf57" shadow="#0f0b1e"/>
  <speaker id="aldo" name="Aldo" portrait="portraits/knight.png" color="#68c9f0" pitch="0.95"/>
  <speaker id="wren" name="Wren" portrait="portraits/archer.png" color="#c4e66e" pitch="1.4"/>
  <speaker id="sefa" name="Sefa" portrait="portraits/mage.png" color="#b5f1f5" pitch="1.2"/>
  <speaker id="osk" name="Osk" portrait="portraits/elder.png" color="#efcf96" pitch="0.75"/>
  <speaker id="snig" name="Snig" portrait="portraits/goblin.png" color="#7fbf52" pitch="1.8"/>
  <speaker id="ogre" name="Ogre" portrait="portraits/ogre.png" color="#f78d3f" pitch="0.45"/>
  <speaker id="skeleton" name="Skeleton" portrait="portraits/skeleton.png" color="#d9e5ec" pitch="2.2"/>
  <speaker id="morwen" name="Morwen" portrait="portraits/warlock.png" color="#f57fb0" pitch="0.85"/>
</dialogue>
