<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x24" count="3" pivot="4,12">
 <animation name="swing" frames="0-2" fps="20" repeat="1" />
</sheet>
