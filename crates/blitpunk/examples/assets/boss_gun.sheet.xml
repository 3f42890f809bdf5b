<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="48x48" count="4" pivot="24,24">
 <animation name="idle" frames="0" />
 <animation name="fire" frames="1,2,3,0" fps="20" repeat="1" />
</sheet>
