package java.time.chrono;

import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoUnit.ERAS;

import java.kvm.time.Answers;
import java.kvm.time.Words;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.Locale;

public interface Era extends TemporalAccessor, TemporalAdjuster {
    int getValue();

    @Override
    default boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == ERA : field != null && field.isSupportedBy(this);
    }

    @Override
    default int get(TemporalField field) {
        return field == ERA ? getValue() : TemporalAccessor.super.get(field);
    }

    @Override
    default long getLong(TemporalField field) {
        if (field instanceof ChronoField && field != ERA) {
            throw unsupported(field);
        }
        return field == ERA ? getValue() : field.getFrom(this);
    }

    @Override
    default <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, null, ERAS);
    }

    @Override
    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(ERA, getValue());
    }

    default String getDisplayName(TextStyle style, Locale locale) {
        return Words.ofValue(ERA, getValue(), style, locale);
    }
}
