<!--
  Each level has an `intro`, which goes to its `battle`, and a `won`, which is played after it. `victory` ends the game.
  A unit is one of units.xml, and `goblin2` is a second `goblin`.
-->
<cutscenes version="1" map="maps.xml" theme="dialogue.xml">
  <command name="shake"/>
  <command name="flash"/>
  <command name="curse"/>
  <command name="kindle"/>

  <level id="ford">
    <cutscene id="intro">
      <pos unit="osk" x="2" y="4"/>
      <pos unit="aldo" x="5" y="4" face="left"/>
      <pos unit="wren" x="5" y="3" face="left"/>
      <pos unit="sefa" x="4" y="5" face="left"/>
      <pos unit="snig" x="16" y="4" face="left"/>
      <pos unit="goblin" x="17" y="5" face="left"/>
      <c cmd="cam" type="set" x="9" y="4"/>
      <c cmd="fade" type="in" dur="1"/>
      <c cmd="cam" type="pan" x="4" y="4.5" dur="2"/>
      <c cmd="dia">For forty years the beacon on the tor has called the boats home. Tonight it is dark.</c>
      <c cmd="move" unit="osk" byX="1" speed="2"/>
      <c cmd="dia" speaker="osk">Nine boats out, and the fog coming in. Take this ember up the tor, and do not let it die.</c>
      <c cmd="dia" speaker="wren">Doesn't somebody live up there? To keep it lit?</c>
      <c cmd="dia" speaker="osk">...Somebody must.</c>
      <c cmd="cam" type="pan" x="9.5" y="4.5" dur="1.2"/>
      <c cmd="anim" unit="wren, sefa" face="right"/>
      <c cmd="move">
        <m unit="aldo" x="6"/>
        <m unit="snig" x="12"/>
        <m unit="goblin" x="14"/>
      </c>
      <c cmd="anim" unit="snig" name="attack"/>
      <c cmd="play" file="sounds/swing.sfx"/>
      <c cmd="dia" speaker="snig">Ford's closed! No fires past this point, by order of the Queen of the Tor.</c>
      <c cmd="dia" speaker="aldo">Since when has the tor had a queen?</c>
      <c cmd="dia" speaker="snig">Tuesday.</c>
      <c cmd="dia" speaker="sefa">Let them come to us. Strike from higher ground, and strike together.</c>
      <c cmd="fade" type="out"/>
      <next goto="battle"/>
    </cutscene>

    <cutscene id="won">
      <pos unit="snig" x="14" y="4" face="left"/>
      <pos unit="aldo" x="13" y="4"/>
      <pos unit="wren" x="12" y="3"/>
      <pos unit="sefa" x="12" y="5"/>
      <pos unit="osk" x="7" y="4"/>
      <c cmd="cam" type="set" x="12.5" y="4.5"/>
      <c cmd="anim" unit="snig" name="fall"/>
      <c cmd="fade" type="in" wait="true"/>
      <c cmd="dia" speaker="snig">I yield! She only pays us in candle ends, and they're not even the tasty kind.</c>
      <c cmd="choice" speaker="aldo" text="What do we do with him?">
        <option text="Hire him. We could use another blade." flag="mercy" value="yes"/>
        <option text="Take his whetstones and send him home." flag="mercy" value="no"/>
      </c>
      <c cmd="anim" unit="snig" name="idle"/>
      <c cmd="dia" speaker="snig" if="mercy">Real wages? With fish in them? Snig is yours until death, or a better offer.</c>
      <c cmd="dia" speaker="snig" if="!mercy">Those were my mother's! Well. They were somebody's mother's.</c>
      <c cmd="move" unit="snig" x="20" speed="7" path="straight" wait="false" if="!mercy"/>
      <c cmd="move" unit="osk" x="11" speed="3"/>
      <c cmd="dia" speaker="osk">Wait for me. You will need patching up, and I have begun to remember something.</c>
      <c cmd="fade" type="out"/>
      <next level="pass" id="intro"/>
    </cutscene>
  </level>

  <level id="pass">
    <cutscene id="intro">
      <pos unit="aldo" x="1" y="4"/>
      <pos unit="wren" x="0" y="3"/>
      <pos unit="sefa" x="0" y="5"/>
      <pos unit="osk" x="0" y="4"/>
      <pos unit="snig" x="1" y="3" alpha="0"/>
      <pos unit="ogre" x="17" y="4" face="left"/>
      <pos unit="skeleton" x="13" y="2" alpha="0" face="left"/>
      <pos unit="skeleton2" x="13" y="6" alpha="0" face="left"/>
      <c cmd="fade" type="in" unit="snig" dur="0" if="mercy"/>
      <c cmd="cam" type="set" x="4" y="4.5"/>
      <c cmd="fade" type="in"/>
      <c cmd="move" speed="3">
        <m unit="aldo, sefa, snig" byX="4"/>
        <m unit="wren" byX="3"/>
        <m unit="osk" byX="3" speed="2"/>
      </c>
      <c cmd="dia" speaker="osk">We used to bring the oil up this way. The whole village came, with pies.</c>
      <c cmd="dia" speaker="osk">Then we bought a mule that knew the road, and it went by itself.</c>
      <c cmd="dia" speaker="snig" if="mercy">Speaking of roads, this is where we put the ambush.</c>
      <c cmd="dia" speaker="wren" if="!mercy">Hush. Those cliffs are just where I would put archers.</c>
      <c cmd="cam" type="pan" x="13" y="4.2" dur="1" wait="true"/>
      <c cmd="curse" x="13" y="2"/>
      <c cmd="curse" x="13" y="6"/>
      <c cmd="play" file="sounds/burst.sfx"/>
      <c cmd="fade" type="in" unit="skeleton, skeleton2"/>
      <c cmd="move" unit="ogre" x="13" speed="2.5"/>
      <c cmd="anim" unit="ogre" name="attack"/>
      <c cmd="wait" dur="0.2"/>
      <c cmd="shake" pixels="3"/>
      <c cmd="play" file="sounds/fall.sfx"/>
      <c cmd="dia" speaker="ogre">QUEEN SAYS NO VISITORS.</c>
      <c cmd="dia" speaker="sefa">Steel will hardly scratch that. Keep him busy, and leave him to me.</c>
      <c cmd="fade" type="out"/>
      <next goto="battle"/>
    </cutscene>

    <cutscene id="won">
      <pos unit="ogre" x="16" y="4" face="left"/>
      <pos unit="aldo" x="14" y="4"/>
      <pos unit="wren" x="14" y="3"/>
      <pos unit="sefa" x="13" y="5"/>
      <pos unit="osk" x="12" y="4"/>
      <pos unit="snig" x="13" y="3" alpha="0"/>
      <c cmd="fade" type="in" unit="snig" dur="0" if="mercy"/>
      <c cmd="cam" type="set" x="14.5" y="4.5"/>
      <c cmd="anim" unit="ogre" name="fall"/>
      <c cmd="fade" type="in" wait="true"/>
      <c cmd="dia" speaker="ogre">QUEEN SAYS NO VISITORS. QUEEN SAYS IT EVERY DAY. QUEEN LAYS TWO PLATES ANYWAY.</c>
      <c cmd="dia" speaker="wren">Osk. When did anyone last go up, besides the mule?</c>
      <c cmd="anim" unit="osk" face="left"/>
      <c cmd="wait" dur="0.8"/>
      <c cmd="dia" speaker="osk">Morwen. Her name is Morwen. I said I would be up on Sunday.</c>
      <c cmd="dia" speaker="aldo">Which Sunday?</c>
      <c cmd="dia" speaker="osk">I had hair.</c>
      <c cmd="fade" type="out" dur="1"/>
      <next level="tor" id="intro"/>
    </cutscene>
  </level>

  <level id="tor">
    <cutscene id="intro">
      <pos unit="morwen" x="16" y="4"/>
      <pos unit="ogre" x="11" y="4" face="left"/>
      <pos unit="aldo" x="4" y="4"/>
      <pos unit="wren" x="3" y="3"/>
      <pos unit="sefa" x="3" y="5"/>
      <pos unit="osk" x="2" y="4"/>
      <pos unit="snig" x="5" y="5" alpha="0"/>
      <c cmd="fade" type="in" unit="snig" dur="0" if="mercy"/>
      <c cmd="cam" type="set" x="4" y="4.5"/>
      <c cmd="fade" type="in" dur="1"/>
      <c cmd="dia" speaker="wren">I can hear the boats' bells. They are making straight for the rocks.</c>
      <c cmd="cam" type="pan" x="15" y="4.5" dur="2" wait="true"/>
      <c cmd="dia" speaker="morwen">Fourteen thousand nights I lit it, and nobody came. One night I don't, and look: company.</c>
      <c cmd="anim" unit="morwen" face="left"/>
      <c cmd="dia" speaker="aldo">There are people on that water, madam.</c>
      <c cmd="dia" speaker="morwen">There was a person on this rock.</c>
      <c cmd="anim" unit="morwen" name="attack"/>
      <c cmd="curse" x="14" y="4"/>
      <c cmd="shake"/>
      <c cmd="play" file="sounds/burst.sfx"/>
      <c cmd="dia" speaker="sefa">Her guards are held up by spite alone. Stop her and they all drop. Spread out!</c>
      <c cmd="fade" type="out"/>
      <next goto="battle"/>
    </cutscene>

    <cutscene id="won">
      <pos unit="morwen" x="15" y="4" face="left"/>
      <pos unit="aldo" x="13" y="5"/>
      <pos unit="wren" x="13" y="3"/>
      <pos unit="sefa" x="12" y="5"/>
      <pos unit="osk" x="11" y="4"/>
      <pos unit="snig" x="12" y="3" alpha="0"/>
      <c cmd="fade" type="in" unit="snig" dur="0" if="mercy"/>
      <c cmd="cam" type="set" x="14.5" y="4.5"/>
      <c cmd="anim" unit="morwen" name="fall"/>
      <c cmd="fade" type="in" wait="true"/>
      <c cmd="dia" speaker="morwen">Go on, then. Light it, go down, and forget the road again.</c>
      <c cmd="move" unit="osk" x="14" speed="1.5"/>
      <c cmd="dia" speaker="osk">I am late, Morwen. I am sorry.</c>
      <c cmd="choice" speaker="aldo" text="The ember is almost out. Who lights the beacon?">
        <option text="Give it to Morwen." flag="keeper" value="morwen"/>
        <option text="Light it ourselves. She has done enough." flag="keeper" value="village"/>
      </c>
      <c cmd="anim" unit="morwen" name="idle"/>
      <c cmd="dia" speaker="morwen" if="keeper=morwen">...You are holding it wrong. Give it here.</c>
      <c cmd="move" unit="morwen" x="16" speed="2" if="keeper=morwen"/>
      <c cmd="anim" unit="morwen" name="attack" if="keeper=morwen"/>
      <c cmd="move" unit="aldo" x="17" y="5" if="keeper=village"/>
      <c cmd="anim" unit="morwen" face="right"/>
      <c cmd="wait" dur="0.3"/>
      <c cmd="kindle" x="17" y="4"/>
      <c cmd="flash"/>
      <c cmd="shake"/>
      <c cmd="play" file="sounds/beacon.sfx"/>
      <c cmd="wait" dur="1.5"/>
      <c cmd="dia" speaker="wren">They're turning! Seven, eight... nine. All nine.</c>
      <c cmd="dia" speaker="morwen" if="keeper=village">I have never seen it from below. Is it pretty, from the harbour?</c>
      <c cmd="dia" speaker="osk" if="keeper=village">Come down and look. We shall take turns up here.</c>
      <c cmd="dia" speaker="morwen" if="keeper=morwen">Sunday, Osk. With pies.</c>
      <c cmd="dia" speaker="snig" if="mercy">Fish pies. It's in my contract.</c>
      <c cmd="dia">The beacon has not been dark since. The road up the tor is worn quite smooth, and the mule has retired.</c>
      <c cmd="wait" dur="0.5"/>
      <next goto="victory"/>
    </cutscene>
  </level>
</cutscenes>
