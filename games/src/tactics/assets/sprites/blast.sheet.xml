<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="36x36" count="20" pivot="18,18">
 <animation name="bolt" frames="0-9" fps="20" repeat="1" />
 <animation name="curse" frames="10-19" fps="20" repeat="1" />
</sheet>
