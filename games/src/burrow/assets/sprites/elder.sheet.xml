<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x26" count="2" pivot="12,18">
 <animation name="idle" frames="0-1" fps="1.5" />
</sheet>
