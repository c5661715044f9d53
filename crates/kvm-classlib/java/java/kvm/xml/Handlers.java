package java.kvm.xml;

import org.xml.sax.ContentHandler;
import org.xml.sax.DTDHandler;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.ext.DeclHandler;
import org.xml.sax.ext.LexicalHandler;

/** Those whom a parser and its reader ask and tell. Any may be null. */
public class Handlers {
    public EntityResolver resolver;
    public ErrorHandler errors;
    public DTDHandler notations;
    public DeclHandler declarations;
    /** The parser itself tells it only of what is in the DTD. */
    public LexicalHandler lexical;
    /** The parser itself tells it nothing. */
    public ContentHandler content;

    public Handlers() {}
}
