<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x28" count="8" pivot="14,14">
 <animation name="burst" frames="0-7" fps="20" repeat="1" />
</sheet>
