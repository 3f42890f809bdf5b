<!-- Speeds are pixels a tick, turns are degrees a tick, and times are ticks. -->
<stats shellSpeed="4" wallScore="10">
  <player turn="2" acceleration="0.1" topSpeed="1.5" reload="24" size="12" muzzle="11"/>
</stats>
