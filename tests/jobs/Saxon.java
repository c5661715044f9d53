// library: libsaxonhe-java Saxon-HE.jar
// input: birds.xml report.xsl
// args: -s:birds.xml -xsl:report.xsl
// no-rom: it has no keep-rules
/** Saxon's own command, on a stylesheet. */
public class Saxon {
    public static void main(String[] args) {
        net.sf.saxon.Transform.main(args);
    }
}
