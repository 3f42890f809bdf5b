<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="8" pivot="16,16">
 <animation name="burst" frames="0-7" fps="20" repeat="1" />
</sheet>
