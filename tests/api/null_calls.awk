# Reads the public headers, and writes a call for each pointer that a function needs, with NULL in
# its place. A function can do without `void *data`, and a parameter that is marked /* or NULL */.

{ text = text " " ($0 ~ /^#/ ? "" : $0) }

function is_pointer(parameter) {
    return parameter ~ /[*[]|mp(z|q|fr)_(t|ptr|srcptr) /
}

# A count of 1 makes an array necessary.
function ordinary(parameter) {
    if (parameter ~ /onag_context \*/) return "ctx"
    if (is_pointer(parameter)) return "ANYTHING"
    sub(/[a-z_0-9]+ *$/, "", parameter)
    return "(" parameter "){1}"
}

function write_call(check, name, count, place, argument,    i, arguments) {
    for (i = 1; i <= count; i++) {
        arguments = arguments (i > 1 ? ", " : "") (i == place ? argument : ordinary(parameters[i]))
    }
    print check "(" name "(" arguments "));"
}

function write_calls(declaration,    name, check, count, i) {
    match(declaration, /onag_[a-z_0-9]+\(/)
    name = substr(declaration, RSTART, RLENGTH - 1)
    check = substr(declaration, 1, RSTART - 1) ~ /onag_status +$/ ? "REFUSES" : "SURVIVES"
    declaration = substr(declaration, RSTART + RLENGTH)
    sub(/\)[^)]*$/, "", declaration)
    count = split(declaration, parameters, ",")
    print "FUNCTION(" name ");"
    for (i = 1; i <= count; i++) {
        if (is_pointer(parameters[i]) && parameters[i] !~ /OPTIONAL|void \*data/) {
            write_call(check (parameters[i] ~ /onag_context \*/ ? "_SILENTLY" : ""), name, count, i, "NULL")
            if (parameters[i] ~ /\*const \*/) write_call(check, name, count, i, "NULL_ITEMS")
        }
    }
}

END {
    gsub(/\/\* or NULL \*\//, "OPTIONAL", text)
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, "", text)
    total = split(text, declarations, ";")
    for (d = 1; d <= total; d++) {
        if (sub(/.*ONAG_API/, "", declarations[d])) write_calls(declarations[d])
    }
}
