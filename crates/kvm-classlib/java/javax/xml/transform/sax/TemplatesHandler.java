package javax.xml.transform.sax;

import javax.xml.transform.Templates;
import org.xml.sax.ContentHandler;

/** Compiles a stylesheet that it receives as events. */
public interface TemplatesHandler extends ContentHandler {
    Templates getTemplates();

    void setSystemId(String value);

    String getSystemId();
}
