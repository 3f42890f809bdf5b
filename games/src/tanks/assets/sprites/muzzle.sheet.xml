<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="12x12" count="3" pivot="6,6">
 <animation name="flash" frames="0-2" fps="30" repeat="1" />
</sheet>
