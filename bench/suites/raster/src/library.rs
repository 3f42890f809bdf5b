//! C libraries that are loaded at run time, so that building needs none of them.

/// Declares a struct of function pointers, and `load`, which finds them in a library under `$BENCH_PEERS/lib`.
macro_rules! library {
    ($name:ident = $file:literal; $(fn $function:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub struct $name {
            $($function: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: libloading::Library,
        }

        impl $name {
            pub fn load() -> Result<Self, Box<dyn std::error::Error>> {
                let peers = std::env::var_os("BENCH_PEERS").ok_or("start this with bench/run, which installs the peers")?;
                let path = std::path::Path::new(&peers).join("lib").join(libloading::library_filename($file));
                // SAFETY: the signatures are those of the library's headers, and it stays loaded beside its functions.
                unsafe {
                    let library = libloading::Library::new(path)?;
                    Ok(Self { $($function: *library.get(stringify!($function).as_bytes())?,)* _library: library })
                }
            }
        }
    };
}
pub(crate) use library;
