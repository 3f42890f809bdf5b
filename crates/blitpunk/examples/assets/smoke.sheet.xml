<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="10x10" count="10" pivot="5,5">
 <animation name="smoke" frames="0-4" fps="10" repeat="1" />
 <animation name="dust" frames="5-9" fps="12" repeat="1" />
</sheet>
