<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="8x8" count="10" pivot="4,4">
 <animation name="trail" frames="0-4" fps="12" repeat="1" />
 <animation name="smoke" frames="5-9" fps="10" repeat="1" />
</sheet>
