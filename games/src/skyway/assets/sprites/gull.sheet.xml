<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x22" count="6" pivot="12,11">
 <animation name="fly" frames="0-5" fps="12" />
</sheet>
