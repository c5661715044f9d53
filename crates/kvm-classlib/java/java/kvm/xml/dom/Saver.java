package java.kvm.xml.dom;

import java.io.IOException;
import java.io.StringWriter;
import java.kvm.xml.transform.Serialiser;
import java.kvm.xml.transform.TreeReader;
import java.util.Properties;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Attr;
import org.w3c.dom.Comment;
import org.w3c.dom.DOMConfiguration;
import org.w3c.dom.Document;
import org.w3c.dom.DocumentFragment;
import org.w3c.dom.DocumentType;
import org.w3c.dom.Node;
import org.w3c.dom.ls.LSException;
import org.w3c.dom.ls.LSOutput;
import org.w3c.dom.ls.LSSerializer;
import org.w3c.dom.ls.LSSerializerFilter;
import org.w3c.dom.traversal.NodeFilter;
import org.xml.sax.SAXException;

/** Saves a tree as text. */
final class Saver implements LSSerializer {
    private final Configuration configuration =
            new Configuration("xml-declaration -format-pretty-print discard-default-content "
            + "ignore-unknown-character-denormalizations");
    private String newLine = System.lineSeparator();
    private LSSerializerFilter filter;

    public DOMConfiguration getDomConfig() {
        return configuration;
    }

    public String getNewLine() {
        return newLine;
    }

    public void setNewLine(String text) {
        newLine = text != null ? text : System.lineSeparator();
    }

    public LSSerializerFilter getFilter() {
        return filter;
    }

    public void setFilter(LSSerializerFilter filter) {
        this.filter = filter;
    }

    public boolean write(Node node, LSOutput output) {
        StreamResult result = new StreamResult(output.getSystemId());
        result.setWriter(output.getCharacterStream());
        result.setOutputStream(output.getByteStream());
        Document document = node instanceof Document ? (Document) node : node.getOwnerDocument();
        String encoding = output.getEncoding() != null || document == null ? output.getEncoding()
                : document.getInputEncoding();
        save(node, result, encoding != null ? encoding : "UTF-8");
        return true;
    }

    public boolean writeToURI(Node node, String uri) {
        LSOutput output = new Ends.Out();
        output.setSystemId(uri);
        return write(node, output);
    }

    public String writeToString(Node node) {
        StringWriter text = new StringWriter();
        save(node, new StreamResult(text), "UTF-16");
        return text.toString();
    }

    private short verdict(Node node) {
        if (node instanceof Comment && !configuration.isOn("comments") || node instanceof Attr
                && !((Attr) node).getSpecified() && configuration.isOn("discard-default-content")) {
            return NodeFilter.FILTER_REJECT;
        }
        boolean asks = filter != null && (filter.getWhatToShow() & 1 << node.getNodeType() - 1) != 0
                && !(node instanceof Document || node instanceof DocumentType || node instanceof DocumentFragment);
        return asks ? filter.acceptNode(node) : NodeFilter.FILTER_ACCEPT;
    }

    private void save(Node node, StreamResult result, String encoding) {
        Properties properties = new Properties();
        properties.setProperty(OutputKeys.METHOD, "xml");
        properties.setProperty(OutputKeys.ENCODING, encoding);
        properties.setProperty(OutputKeys.INDENT, configuration.isOn("format-pretty-print") ? "yes" : "no");
        properties.setProperty(OutputKeys.OMIT_XML_DECLARATION, configuration.isOn("xml-declaration") ? "no" : "yes");
        properties.setProperty(Serialiser.LINE_SEPARATOR, newLine);
        try (Serialiser out = new Serialiser(properties, result)) {
            TreeReader reader = new TreeReader(out, out);
            reader.filter = this::verdict;
            reader.saver = out;
            reader.keepsSections = configuration.isOn("cdata-sections");
            reader.read(node);
        } catch (SAXException | IOException failed) {
            throw (LSException) new LSException(LSException.SERIALIZE_ERR, failed.getMessage()).initCause(failed);
        }
    }
}
