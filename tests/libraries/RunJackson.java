// library: libjackson2-core-java jackson-core.jar
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Jackson's streaming parser and generator. */
public class RunJackson {
    public static void main(String[] args) throws IOException {
        JsonFactory factory = new JsonFactory();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = factory.createGenerator(bytes).useDefaultPrettyPrinter()) {
            out.writeStartObject();
            out.writeStringField("name", "Zo\u00eb \"Z\"");
            out.writeNumberField("ratio", 0.1 + 0.2);
            out.writeFieldName("huge");
            out.writeNumber("123456789012345678901234567890");
            out.writeBinaryField("data", new byte[] {1, 2, 3, -4});
            out.writeEndObject();
        }
        System.out.println(bytes.toString("UTF-8").replace("\r", ""));
        try (JsonParser in = factory.createParser(bytes.toByteArray())) {
            for (JsonToken token; (token = in.nextToken()) != null;) {
                System.out.println(token + " " + (token.isNumeric() ? in.getNumberValue() : in.getText()));
            }
        }
    }
}
