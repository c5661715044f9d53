/** Bits of ints and longs: hashes, a cipher, generators, modular powers and counting bits. */
public class Hashing {
    static final int[] MIX = new int[256];
    static long generator = 42;

    static int rotate(int value, int bits) {
        return value << bits | value >>> (32 - bits);
    }

    static int digest(byte[] data) {
        int a = 1, b = 2, c = 3, d = 4;
        for (int i = 0; i + 3 < data.length; i += 4) {
            int word = data[i] & 0xff | (data[i + 1] & 0xff) << 8 | (data[i + 2] & 0xff) << 16 | data[i + 3] << 24;
            int next = rotate(a + (b & c | ~b & d) + word + MIX[i & 255], 7) + b;
            a = d;
            d = c;
            c = b ^ (b >>> 11 | b << 21);
            b = next;
        }
        return a ^ b ^ c ^ d;
    }

    static long fowler(byte[] data) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < data.length; i++) hash = (hash ^ (data[i] & 0xff)) * 0x100000001b3L;
        return hash;
    }

    static int substitute(byte[] data) {
        int hash = 0, sum = 1;
        for (byte item : data) {
            hash = hash << 8 ^ MIX[(hash >>> 24 ^ item) & 0xff];
            sum = (sum + (item & 0xff)) % 65521;
        }
        return hash + sum;
    }

    static long next() {
        long z = generator += 0x9e3779b97f4a7c15L;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    static int encipher(int left, int right, int[] key) {
        for (int round = 0, sum = 0; round < 32; round++) {
            left += ((right << 4 ^ right >>> 5) + right) ^ (sum + key[sum & 3]);
            sum += 0x9e3779b9;
            right += ((left << 4 ^ left >>> 5) + left) ^ (sum + key[sum >>> 11 & 3]);
        }
        return left ^ right;
    }

    static long power(long base, long exponent, long modulus) {
        long result = 1;
        for (; exponent > 0; exponent >>= 1, base = base * base % modulus) {
            if ((exponent & 1) != 0) result = result * base % modulus;
        }
        return result;
    }

    static int neighbours(long board) {
        int count = 0;
        for (long near = (board << 1 | board >>> 1 | board << 8) & ~board; near != 0; near &= near - 1) count++;
        return count;
    }

    public static void main(String[] args) {
        for (int i = 0; i < MIX.length; i++) MIX[i] = (int) next();
        byte[] data = new byte[8192];
        long total = 0;
        for (int round = 0; round < 200; round++) {
            for (int i = 0; i < data.length; i += 2) data[i] = (byte) (next() >>> 40);
            total += digest(data) + fowler(data) + substitute(data);
        }
        for (int i = 0; i < 30000; i++) {
            total += encipher(i, ~i, MIX) + power(i, 1000000005L, 1000000007L);
            total += neighbours(next()) + neighbours(next() ^ total << 9);
        }
        System.out.println(total);
    }
}
