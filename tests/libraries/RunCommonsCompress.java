// library: libcommons-compress-java commons-compress.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorOutputStream;

/** Commons Compress: round trips through bzip2, LZ4 and Snappy. */
public class RunCommonsCompress {
    interface Filter<T> {
        T wrap(T stream) throws IOException;
    }

    static void roundTrip(byte[] plain, Filter<OutputStream> packer, Filter<InputStream> unpacker) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = packer.wrap(packed)) {
            out.write(plain);
        }
        byte[] unpacked = unpacker.wrap(new ByteArrayInputStream(packed.toByteArray())).readAllBytes();
        int digest = Arrays.hashCode(packed.toByteArray());
        System.out.println(packed.size() + " " + digest + " " + Arrays.equals(plain, unpacked));
    }

    public static void main(String[] args) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            text.append(i * i % 37).append(" bottles, ");
        }
        byte[] plain = text.toString().getBytes();
        roundTrip(plain, out -> new BZip2CompressorOutputStream(out, 1), BZip2CompressorInputStream::new);
        roundTrip(plain, FramedLZ4CompressorOutputStream::new, FramedLZ4CompressorInputStream::new);
        roundTrip(plain, FramedSnappyCompressorOutputStream::new, FramedSnappyCompressorInputStream::new);
    }
}
