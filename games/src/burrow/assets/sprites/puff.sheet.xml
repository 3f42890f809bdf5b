<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="15x15" count="9" pivot="7,7">
 <animation name="dust" frames="0-4" fps="15" repeat="1" />
 <animation name="spark" frames="5-8" fps="20" repeat="1" />
</sheet>
