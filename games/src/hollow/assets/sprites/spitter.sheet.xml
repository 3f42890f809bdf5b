<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x24" count="9" pivot="12,22">
 <animation name="idle" frames="0-1" fps="3" />
 <animation name="walk" frames="2,0,3,0" fps="7.5" />
 <animation name="spit" frames="4-7" fps="7.5" repeat="1" />
 <animation name="hurt" frames="8" />
</sheet>
