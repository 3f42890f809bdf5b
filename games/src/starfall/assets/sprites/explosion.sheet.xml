<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="40x40" count="10" pivot="20,20">
 <animation name="burst" frames="0-9" fps="20" repeat="1" />
</sheet>
