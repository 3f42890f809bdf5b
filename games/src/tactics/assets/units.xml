<!--
  A blow takes `attack` less the target's `defence`, and 1 at least. `range` is the nearest and the furthest cell.
  Weapons: a Blade hits back at half strength and cannot cross a cliff; an Arrow carries a cell further downhill;
  a Bolt or a Curse does too, goes through defence, and does half as much to those beside its target; a Salve heals.
  Felling a foe scores its `points` times its level.
-->
<units>
  <!-- What a step uphill costs of `moves`; what each step of height (up to two) and a friend beside the target add to a blow. -->
  <rules uphill="2" heightBonus="1" flankBonus="2" healthALevel="2" attackALevel="1" survivorPoints="150" turnPoints="100"/>

  <unit id="aldo" name="Aldo" sheet="sprites/knight.png" health="24" attack="8" defence="3" moves="5" range="1, 1" weapon="Blade"
        about="Well armoured, and hits back. Keep him in front."/>
  <unit id="wren" name="Wren" sheet="sprites/archer.png" health="17" attack="7" defence="1" moves="5" range="2, 3" weapon="Arrow"
        about="Shoots further from high ground. Helpless up close."/>
  <unit id="sefa" name="Sefa" sheet="sprites/mage.png" health="16" attack="5" defence="0" moves="4" range="1, 2" weapon="Bolt"
        about="Her bolts ignore armour, and burst over foes beside."/>
  <unit id="osk" name="Osk" sheet="sprites/elder.png" health="17" attack="6" defence="1" moves="4" range="1, 2" weapon="Salve"
        about="Heals a friend. Complains about the climb."/>
  <unit id="snig" name="Snig" sheet="sprites/goblin.png" health="16" attack="6" defence="1" moves="6" range="1, 1" weapon="Blade"
        points="60" about="Quick. A blow is harder with a friend beside the target."/>

  <unit id="goblin" name="Goblin" sheet="sprites/goblin.png" health="11" attack="5" defence="1" moves="5" range="1, 1" weapon="Blade"
        points="50" about="A blow is harder with a friend beside the target."/>
  <unit id="skeleton" name="Skeleton" sheet="sprites/skeleton.png" health="9" attack="5" defence="1" moves="4" range="2, 3" weapon="Arrow"
        points="60" about="A fair shot with no eyes. Cannot hit a neighbour."/>
  <unit id="ogre" name="Ogre" sheet="sprites/ogre.png" health="24" attack="8" defence="4" moves="3" range="1, 1" weapon="Blade"
        points="150" about="Slow, with a hide like a door. Try magic."/>
  <unit id="morwen" name="Morwen" sheet="sprites/warlock.png" health="26" attack="4" defence="2" moves="3" range="1, 2" weapon="Curse"
        points="300" about="Her curses burst. Do not stand side by side."/>
</units>
