<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/flagstone/Flagstone">
    <file>style.css</file>
    <file>icons/scalable/apps/org.flagstone.Flagstone.svg</file>
    <file compressed="true">pictures/balloons.svg</file>
    <file compressed="true">pictures/harbour.svg</file>
    <file compressed="true">pictures/reef.svg</file>
    <file compressed="true">pictures/toucan.svg</file>
    <file>ui/records.ui</file>
    <file>ui/review-bar.ui</file>
    <file>ui/status-line.ui</file>
    <file>ui/toast.ui</file>
    <file>ui/window.ui</file>
  </gresource>
  <!-- The icon theme looks here unasked. Giving it another path would have it load twice. -->
  <gresource prefix="/org/gtk/libgtk">
    <!-- Made from the SVG by gtk4-encode-symbolic-svg, to keep the SVG loader out of start-up. -->
    <file>icons/16x16/actions/flagstone-hint-symbolic.symbolic.png</file>
    <file>icons/scalable/actions/flagstone-hint-symbolic.svg</file>
  </gresource>
</gresources>
