package java.kvm;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;

/** The encoding of a program's own charset, which works through its coders. */
public final class CharsetEncoding extends Encoding {
    private static final int NO_KIND = -1;

    private final Charset charset;

    public CharsetEncoding(Charset charset) {
        super(NO_KIND);
        this.charset = charset;
    }

    @Override
    public Charset charset() {
        return charset;
    }

    @Override
    public Encoder newEncoder() {
        return new CoderEncoder(replacingEncoder(charset));
    }

    @Override
    public StreamDecoder newDecoder(InputStream in) {
        return new CoderStreamDecoder(in, replacingDecoder(charset));
    }

    public static CharsetEncoder replacingEncoder(Charset charset) {
        CodingErrorAction replace = CodingErrorAction.REPLACE;
        return charset.newEncoder().onMalformedInput(replace).onUnmappableCharacter(replace);
    }

    public static CharsetDecoder replacingDecoder(Charset charset) {
        CodingErrorAction replace = CodingErrorAction.REPLACE;
        return charset.newDecoder().onMalformedInput(replace).onUnmappableCharacter(replace);
    }

    @Override
    public String historicalName() {
        return charset.name();
    }

    @Override
    public byte[] encode(char[] chars) {
        // The chars may be a string's own, which the program's encoder must not get hold of.
        ByteBuffer bytes = charset.encode(CharBuffer.wrap(chars.clone()));
        return Arrays.copyOf(bytes.array(), bytes.limit());
    }

    @Override
    public char[] decode(byte[] bytes, int offset, int length) {
        CharBuffer chars = charset.decode(ByteBuffer.wrap(bytes, offset, length));
        return Arrays.copyOf(chars.array(), chars.limit());
    }
}
