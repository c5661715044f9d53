// no-rom: the factories look for providers
// no-stress: it evaluates hundreds of expressions
import static probe.Trials.oneOf;

import java.io.StringReader;
import java.util.Iterator;
import java.util.StringJoiner;
import javax.xml.namespace.NamespaceContext;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import probe.Probe;
import probe.Trials;

/** XPath 1.0. */
public class Queries {
    static final String SAMPLE = "<r xmlns:p='u' xml:lang='en-GB'><a n='1'>x<![CDATA[y]]><b n='2'/><b n='3'><a n='4'/>z</b></a>"
            + "<!--c--><p:a n='5'> two  words </p:a><?go on?><b n='6'><a n='7'/><a n='8'><b n='9'/></a></b></r>";

    static String step() {
        String axis = oneOf("", "", "descendant::", "descendant-or-self::", "parent::", "ancestor::", "following::",
                "following-sibling::", "preceding-sibling::", "preceding::", "ancestor-or-self::", "self::");
        return axis + oneOf("a", "b", "*", "*", "p:a") + oneOf("", "", "", "[1]", "[2]", "[last()]", "[@n > 3]", "[b]");
    }

    public static void main(String[] args) throws Exception {
        Document document = DocumentBuilderFactory.newNSInstance().newDocumentBuilder().parse(new InputSource(new StringReader(SAMPLE)));
        XPath xpath = XPathFactory.newInstance().newXPath();
        xpath.setXPathVariableResolver(name -> name.getLocalPart().equals("three") ? 3 : null);
        xpath.setNamespaceContext(new NamespaceContext() {
            public String getNamespaceURI(String prefix) {
                return prefix.equals("p") ? "u" : "";
            }

            public String getPrefix(String uri) {
                return null;
            }

            public Iterator<String> getPrefixes(String uri) {
                return null;
            }
        });
        for (String expression : new String[] {"/", "/r/a/text()", "count(//node())", "count(//text())", "sum(//@n) div 4",
            "//b[@n=$three]", "name(/r/p:*)", "local-name(//p:a)", "namespace-uri(//p:a)", "normalize-space(//p:a)",
            "//comment()", "//processing-instruction('go')", "1 div 0", "-7 mod 3", "0 div 0", "1000000 * 1000000", ".5+1",
            "round(2.5)", "round(-2.5)", "floor(-0.5)", "substring('12345', 1.5, 2.6)", "substring('12345', 0, 3)",
            "translate('abc', 'ab', 'X')", "concat(1, true(), 'x')", "substring-after('a=b', '=')", "//@n = 9", "//@n != 1",
            "//a/@n = //b/@n", "//none = false()", "'1' < '2'", "count(//a[lang('en')])", "(//a | //b)[last()]/@n",
            "number(' 1.5 ')", "number('1e3')", "1 or 1 div 0", "string-length(/r/a)", "//a[not(*)][2]/@n", "/r/*[3]/@n",
            "count(/r/@*)", "//b[1]/../@n", "2*3", "//a[", "nothing()", "$none", "count(1)", "q:a", "1 2"}) {
            System.out.println(expression + " -> " + Probe.outcome(() -> xpath.evaluate(expression, document), false));
        }
        Probe.show("typed", () -> xpath.evaluateExpression("count(//a)", document, Integer.class) + " "
                + xpath.evaluateExpression("//b", document, XPathNodes.class).size() + " "
                + xpath.evaluateExpression("1 = 1", document).type() + xpath.evaluate("//none", document, XPathConstants.NODE));
        Probe.show("from text", () -> xpath.evaluate("/a/@k", new InputSource(new StringReader("<a k='v'/>"))));
        Trials.run("paths", 400, () -> {
            String path = "//" + oneOf("a", "b", "*") + "/" + step() + oneOf("", "/" + step()) + "/@n";
            NodeList found = (NodeList) xpath.evaluate(path, document, XPathConstants.NODESET);
            StringJoiner numbers = new StringJoiner(",", path + " ", "");
            for (int i = 0; i < found.getLength(); i++) {
                numbers.add(found.item(i).getNodeValue());
            }
            return numbers;
        });
    }
}
