<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="10x10" count="5" pivot="5,5">
 <animation name="puff" frames="0-4" fps="12" repeat="1" />
</sheet>
