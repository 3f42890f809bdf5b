<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="24" pivot="8,8">
 <animation name="repair" frames="0-7" fps="10" />
 <animation name="rapid" frames="8-15" fps="10" />
 <animation name="shield" frames="16-23" fps="10" />
</sheet>
