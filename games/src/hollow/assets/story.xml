<!--
  An object's `cutscene` field names one of these, and the object is the unit `other`. A thing that is found plays the
  one with the name of its flag, and a shut door `needs-` and the flag that it needs. A `goto` ends the game.
-->
<cutscenes version="1" theme="dialogue.xml">
  <cast units="hero, other"/>

  <cutscene id="arrival">
    <c cmd="dia" speaker="pip">Nine nights without the beacon. Somebody ought to go and look, and I drew the short straw.</c>
  </cutscene>

  <cutscene id="keeper">
    <next id="greeting" if="!met" same="true"/>
    <next id="reminder" same="true"/>
  </cutscene>
  <cutscene id="greeting">
    <c cmd="anim" unit="other" name="talk"/>
    <c cmd="dia" speaker="moll">A visitor! I tended the beacon, until the bridge fell with me on the wrong side.</c>
    <c cmd="dia" speaker="moll">Down the ladder and west, past the dark, lies a relic that laughs at chasms.</c>
    <c cmd="choice" speaker="moll" text="If you light the beacon, will you bring an ember back for me?">
      <option text="I promise." flag="promised" value="yes"/>
      <option text="Fetch your own." flag="promised" value="no"/>
    </c>
    <c cmd="dia" speaker="moll" if="promised">Then take my key. It fits the high door at the gate, and what is inside is yours.</c>
    <c cmd="dia" speaker="moll" if="!promised">Hm. Then my key stays in my pocket.</c>
    <c cmd="set" flag="met"/>
    <c cmd="anim" unit="other" name="idle"/>
  </cutscene>
  <cutscene id="reminder">
    <c cmd="anim" unit="other" name="talk"/>
    <c cmd="dia" speaker="moll" if="!dash">Down, then west. Hold down and jump to drop through planks, and mind you take the torch.</c>
    <c cmd="dia" speaker="moll" if="dash">You found it! East, then. Jump first, and dash at the top.</c>
    <c cmd="anim" unit="other" name="idle"/>
  </cutscene>

  <cutscene id="torch">
    <c cmd="dia" speaker="pip">A torch. Now I can see what bites me.</c>
  </cutscene>
  <cutscene id="dash">
    <c cmd="wait" dur="0.4"/>
    <c cmd="dia" speaker="pip">The relic! I can dash now, once in every jump, and right through anything that crawls.</c>
  </cutscene>
  <cutscene id="chasm">
    <c cmd="dia" speaker="pip" if="!dash">So that was the bridge. No jump of mine is that long.</c>
    <c cmd="dia" speaker="pip" if="dash">So that was the bridge. A jump and a dash should do it.</c>
  </cutscene>

  <cutscene id="needs-dash">
    <c cmd="dia" speaker="pip">Barred from the other side.</c>
  </cutscene>
  <cutscene id="needs-promised">
    <c cmd="dia" speaker="pip">Locked. The keyhole is the shape of a mole's nose.</c>
  </cutscene>

  <cutscene id="ending">
    <c cmd="dia" speaker="pip">Cold as a puddle. Here goes.</c>
    <c cmd="play" file="sounds/treasure.sfx"/>
    <c cmd="anim" unit="other" name="lit"/>
    <c cmd="wait" dur="1.2"/>
    <c cmd="dia" speaker="pip" if="promised">One ember for Old Moll, as promised. She will keep it burning long after I am home.</c>
    <c cmd="dia" speaker="pip" if="!promised">There. And with nobody to tend it, I suppose I had better stay.</c>
    <next goto="the-end"/>
  </cutscene>
</cutscenes>
