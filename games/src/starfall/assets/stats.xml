<!-- Speeds are pixels a tick, times are ticks, and angles are degrees. -->
<!-- `scroll` is for a level that gives no rate. A wave that is shot down to the last ship leaves stars. -->
<stats pause="70" interlude="200" scroll="0.6" furyPerLap="0.25" angryBelow="0.5"
       starsPerWave="3" starsPerBoss="20" starScore="100" spareScore="1000" bulletScore="5" shipBonus="10000"
       gifts="power, power, shield, power, bomb, life, power, shield, power, bomb">
  <ship lives="3" bombs="2" speed="2.8" slowSpeed="1.2" reload="7" shotSpeed="9" bombDamage="40" grace="120"/>
  <pickups fall="0.9" reach="56" pull="5"/>

  <!-- A power-up gives the next, and a lost ship the one before. -->
  <weapons>
    <weapon>
      <shot look="bolt" at="-5, -10" damage="1"/>
      <shot look="bolt" at="5, -10" damage="1"/>
    </weapon>
    <weapon>
      <shot look="bolt" at="0, -14" damage="1"/>
      <shot look="bolt" at="-11, -4" damage="1"/>
      <shot look="bolt" at="11, -4" damage="1"/>
    </weapon>
    <weapon>
      <shot look="heavy" at="0, -14" damage="2"/>
      <shot look="spread" at="-11, -4" angle="-6" damage="1"/>
      <shot look="spread" at="11, -4" angle="6" damage="1"/>
    </weapon>
    <weapon>
      <shot look="heavy" at="0, -14" damage="2"/>
      <shot look="bolt" at="-11, -4" damage="1"/>
      <shot look="bolt" at="11, -4" damage="1"/>
      <shot look="spread" at="-12, 0" angle="-12" damage="1"/>
      <shot look="spread" at="12, 0" angle="12" damage="1"/>
    </weapon>
  </weapons>

  <!--
    An enemy goes through its acts, each for its `ticks` or else for good, and then follows its path out.
    In an act it can `follow` its path, `hover` on it, `weave` about it, or leave it and `charge` at the ship.

    A gun fires `every` so many ticks, down or, if it `isAimed`, at the ship. That heading can `turn` by so much a
    tick, and `swing` by so much to each side. It fires so many `ways`, `apart` or else all round. Each way is a
    `cluster` of bullets a `gap` apart, of which each further from the middle is slower by the `rake`.
    A gun that is `at` a place off the centre line has a mirror image.
  -->
  <enemies>
    <enemy name="dart" sheet="sprites/dart.png" radius="8" health="2" score="50" speed="2.4" turns="yes">
      <act motion="follow" ticks="55"/>
      <act motion="follow" ticks="75"><gun bullet="orange" every="200" isAimed="yes" speed="1.9"/></act>
      <act motion="charge"/>
    </enemy>
    <enemy name="spinner" sheet="sprites/spinner.png" radius="10" health="4" score="80" speed="1.7">
      <act motion="follow" ticks="80"/>
      <act motion="hover" ticks="24"/>
      <act motion="hover" ticks="10"><gun bullet="green" ways="9" speed="1.2"/></act>
      <act motion="follow" ticks="110"/>
      <act motion="follow" ticks="10"><gun bullet="green" ways="5" isAimed="yes" speed="1.4"/></act>
    </enemy>
    <enemy name="weaver" sheet="sprites/weaver.png" radius="12" health="6" score="120" speed="1.3">
      <act motion="follow" ticks="50"/>
      <act motion="weave" ticks="180"><gun bullet="pink" every="90" ways="3" apart="22" isAimed="yes"/></act>
      <act motion="follow" ticks="120"><gun bullet="needle" isPointed="yes" every="40" speed="2.2"/></act>
    </enemy>
    <enemy name="gunship" sheet="sprites/gunship.png" radius="15" health="26" score="400" speed="1" isBig="yes">
      <act motion="follow" ticks="110"/>
      <act motion="hover" ticks="50"><gun bullet="needle" isPointed="yes" at="11, 13" every="10" isAimed="yes" speed="2.6"/></act>
      <act motion="hover" ticks="40"/>
      <act motion="follow" ticks="200"><gun bullet="orange" every="70" ways="5" apart="24" cluster="3" gap="3" rake="0.08"/></act>
    </enemy>
    <enemy name="carrier" sheet="sprites/carrier.png" radius="22" health="36" score="600" speed="0.7" isBig="yes" hasGift="yes">
      <act motion="follow" ticks="170"><gun bullet="big" radius="4.5" every="80" isAimed="yes" speed="1.3"/></act>
      <act motion="hover" ticks="200"><gun bullet="pink" every="50" ways="14" turn="0.26" speed="1.1"/></act>
    </enemy>
  </enemies>

  <!-- By rank. A boss goes round its calm acts, and then round its angry ones. To `charge` is to track the ship. -->
  <bosses>
    <boss sheet="sprites/boss1.png" health="900" score="10000">
      <calmActs>
        <act motion="weave" ticks="360">
          <gun bullet="orange" at="41, 23" every="60" ways="3" apart="26" cluster="3" gap="3" rake="0.1" isAimed="yes" speed="1.7"/>
        </act>
        <act motion="hover" ticks="50"/>
        <act motion="hover" ticks="400"><gun bullet="pink" every="14" ways="10" cluster="8" gap="2" rake="0.02" swing="22" speed="1"/></act>
        <act motion="hover" ticks="130"/>
      </calmActs>
      <angryActs>
        <act motion="hover" ticks="30"/>
        <act motion="hover" ticks="420">
          <gun bullet="green" every="30" ways="14" cluster="7" gap="1.6" rake="0.025" turn="0.43" speed="1.05"/>
          <gun bullet="big" radius="4.5" at="25, 29" every="105" isAimed="yes" speed="1.5"/>
        </act>
        <act motion="hover" ticks="90"/>
        <act motion="charge" ticks="240"><gun bullet="needle" isPointed="yes" at="41, 23" every="12" swing="-24" ways="3" apart="40" speed="2.2"/></act>
      </angryActs>
    </boss>
    <boss sheet="sprites/boss2.png" health="1500" score="20000">
      <calmActs>
        <act motion="hover" ticks="420"><gun bullet="orange" at="41, 23" every="18" ways="9" cluster="7" gap="1.8" rake="0.025" turn="0.2" speed="1.1"/></act>
        <act motion="hover" ticks="90"/>
        <act motion="charge" ticks="260">
          <gun bullet="needle" isPointed="yes" at="25, 29" every="34" ways="5" apart="17" isAimed="yes" speed="2.3"/>
        </act>
      </calmActs>
      <angryActs>
        <act motion="hover" ticks="30"/>
        <act motion="hover" ticks="480">
          <gun bullet="pink" every="12" ways="12" cluster="7" gap="2" rake="0.02" swing="34" speed="1"/>
          <gun bullet="big" radius="4.5" every="120" isAimed="yes" speed="1.4"/>
        </act>
        <act motion="hover" ticks="120"/>
        <act motion="weave" ticks="360"><gun bullet="green" every="30" ways="26" turn="0.23" speed="1.5"/></act>
      </angryActs>
    </boss>
    <boss sheet="sprites/boss3.png" health="2200" score="40000">
      <calmActs>
        <act motion="weave" ticks="360">
          <gun bullet="green" every="36" ways="12" cluster="7" gap="1.6" rake="0.04" turn="0.42" speed="1.4"/>
          <gun bullet="needle" isPointed="yes" at="41, 23" every="60" ways="3" apart="14" isAimed="yes" speed="2.4"/>
        </act>
        <act motion="hover" ticks="70"/>
        <act motion="hover" ticks="440"><gun bullet="orange" at="41, 23" every="18" ways="10" cluster="6" gap="1.6" rake="0.02" turn="-0.22" speed="1"/></act>
        <act motion="hover" ticks="120"/>
      </calmActs>
      <angryActs>
        <act motion="hover" ticks="30"/>
        <act motion="hover" ticks="540">
          <gun bullet="pink" every="10" ways="12" cluster="8" gap="1.9" rake="0.02" swing="40" speed="0.95"/>
          <gun bullet="green" every="60" ways="20" turn="0.15" speed="1.3"/>
        </act>
        <act motion="hover" ticks="130"/>
        <act motion="charge" ticks="280">
          <gun bullet="big" radius="4.5" at="25, 29" every="40" ways="5" apart="25" isAimed="yes" speed="1.8"/>
          <gun bullet="needle" isPointed="yes" at="41, 23" every="9" swing="-20" speed="2.6"/>
        </act>
      </angryActs>
    </boss>
  </bosses>

  <exhaust count="0.8" life="6, 14" heading="180" spread="16" speed="1.5, 3" area="6, 0" colors="#b5f1f5, #3b8fdb" alpha="1, 0.2"/>
  <spark sheet="sprites/spark.png" animation="blue" life="8, 8" speed="0, 0"/>
  <twinkle life="16, 40" speed="0.1, 0.7" size="3, 1" colors="#fffdf4, #ffcf57, #f78d3f" alpha="1, 0.3"/>
  <glitter count="10" life="10, 22" speed="1, 2.5" drag="0.08" size="2, 1" colors="#fffdf4, #ffcf57"/>
  <pop sheet="sprites/explosion.png" animation="burst" life="24, 24" speed="0, 0"/>
  <blast sheet="sprites/explosion_big.png" animation="burst" life="34, 44" speed="0, 0"/>
  <debris count="16" life="16, 40" speed="0.8, 3.4" drag="0.05" size="2, 1" colors="#fffdf4, #ffcf57, #a82b3c" alpha="1, 0.4"/>
  <shockwave count="260" life="30, 48" speed="6, 7" drag="0.015" size="4, 1" colors="#fffdf4, #68c9f0, #2556a8" blend="add"/>
</stats>
