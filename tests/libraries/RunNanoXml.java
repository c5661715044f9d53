// library: libnanoxml2-java nanoxml2-lite.jar
import nanoxml.XMLElement;

/** NanoXML Lite, a library of the CLDC years: parse, change and write. */
public class RunNanoXml {
    public static void main(String[] args) {
        XMLElement root = new XMLElement();
        root.parseString("<?xml version='1.0'?><a size='12'><!-- c --><b>x &amp; &#xe9;</b><c><![CDATA[<>]]></c></a>");
        root.setDoubleAttribute("size", root.getIntAttribute("size") / 8.0);
        System.out.println(root.countChildren() + " " + root);
    }
}
