<!-- Speeds are pixels a tick, and times are ticks. `mourning` is the wait between the last heart and the verdict. -->
<stats gravity="0.24" topFall="4.6" cameraLag="0.85" slideTime="26" doorTime="56" mourning="70">
  <!-- `grip` is the speed gained or lost in a tick. A jump that clips a corner by up to `nudge` pixels goes round it.
       After a wound it reels for `stun`, and cannot be hurt for `mercy`. -->
  <hero hearts="5" speed="1.6" grip="0.32" airGrip="0.2" climb="1.1" nudge="4" recoil="1.5, 2.2" stun="16" mercy="90" hitStop="9"/>
  <!-- It clears three cells and crosses five. With the button let go, gravity is `cut` times as strong on the way up.
       It can come `coyote` ticks after a ledge, and any button can be pressed `buffer` ticks early. -->
  <jump speed="5.2" cut="2.6" coyote="6" buffer="7" wallSlide="1.2" wallKick="2.4"/>
  <dash speed="4.4" time="12" rest="14"/>
  <sword reach="27, 22" time="15" windup="3" hitStop="5"/>

  <!-- A foe that has had its `rest` and has the hero in `sight` gives a `warning`, and then attacks. -->
  <beetle size="14, 11" health="2" score="150" speed="0.35" sight="120, 18" warning="32" attackSpeed="2.3" attackTime="70" rest="40" recoil="2.2, 1.6" stun="14"/>
  <spitter size="10, 16" health="2" score="100" speed="0.15" sight="110, 70" warning="18" attackSpeed="0" attackTime="16" rest="100" recoil="1.8, 1.4" stun="14"/>
  <!-- It is lobbed so as to arrive after its `flight`. -->
  <spore flight="56" gravity="0.07"/>

  <scores gem="25" treasure="500"/>

  <dust sheet="sprites/dust.png" animation="puff" count="3" life="14, 22" heading="0" spread="170" speed="0.2, 0.7" drag="0.05" alpha="0.8, 0.4"/>
  <trail count="4" life="8, 22" area="2, 12" speed="0, 0.3" size="3, 1" colors="#fffdf4, #68c9f0, #2556a8" alpha="1, 0.2" blend="add"/>
  <shards count="16" life="14, 34" speed="0.6, 2.6" gravity="0, 0.09" size="2, 1" colors="#fffdf4, #ffcf57, #e8503f"/>
  <glitter count="14" life="16, 40" speed="0.3, 1.4" drag="0.06" size="2, 1" colors="#fffdf4, #b5f1f5, #3cc9a7" alpha="1, 0" blend="add"/>
  <embers count="0.06" life="30, 60" area="4, 2" heading="0" spread="50" speed="0.15, 0.45" colors="#fff3a8, #f78d3f, #a82b3c" alpha="1, 0.2"/>
</stats>
