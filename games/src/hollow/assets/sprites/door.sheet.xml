<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="5" pivot="16,32">
 <animation name="shut" frames="0" />
 <animation name="opening" frames="0-4" fps="12" repeat="1" />
 <animation name="open" frames="4" />
</sheet>
