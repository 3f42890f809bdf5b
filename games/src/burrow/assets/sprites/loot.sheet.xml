<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="3" pivot="4,4">
 <animation name="amber" frames="0" />
 <animation name="sap" frames="1" />
 <animation name="berry" frames="2" />
</sheet>
