<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x20" count="11" pivot="13,18">
 <animation name="walk" frames="0-3" fps="8.57143" />
 <animation name="alert" frames="4-5" fps="15" />
 <animation name="charge" frames="6-9" fps="30" />
 <animation name="hurt" frames="10" />
</sheet>
