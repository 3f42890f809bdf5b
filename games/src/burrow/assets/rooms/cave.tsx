<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="60" columns="12">
 <image source="cave.png" width="192" height="80" />
 <tile id="50" probability="1" />
 <tile id="51" probability="1" />
 <tile id="52" probability="0.5" />
 <tile id="53" probability="0.3" />
 <tile id="54" probability="0.04" />
 <tile id="55" probability="0.06" />
 <tile id="57" type="ore" />
 <wangsets>
  <wangset name="rock" type="mixed" tile="-1">
   <wangcolor name="rock" color="#ff0000" tile="46" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="3" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="4" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="6" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="7" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="8" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="9" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="10" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="11" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="12" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="14" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="15" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="16" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="19" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="24" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="26" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="29" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="33" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="36" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="39" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="44" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="45" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="earth" type="mixed" tile="-1">
   <wangcolor name="earth" color="#ff0000" tile="50" probability="1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
